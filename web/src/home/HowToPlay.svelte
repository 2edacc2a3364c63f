<script lang="ts">
  import { t } from '../lib/i18n';
  import { follow } from '../lib/router.svelte';
  import Picture from '../ui/Picture.svelte';

  const ROLES = ['sheriff', 'deputy', 'outlaw', 'renegade'];
  const STEPS = [
    { topic: 'turn', picture: 'stagecoach' },
    { topic: 'shoot', picture: 'bang' },
    { topic: 'survive', picture: 'beer' },
  ];
</script>

<section>
  <h2>{t('how')}</h2>
  <p class="lead">{t('how-roles')}</p>
  <ul class="roles">
    {#each ROLES as role (role)}
      <li>
        <span class="picture"><Picture gallery="roles" name={role} /></span>
        <h3>{t(`name-${role}`)}</h3>
        <p>{t(`goal-${role}`)}</p>
      </li>
    {/each}
  </ul>
  <ol class="steps">
    {#each STEPS as { topic, picture } (topic)}
      <li class="panel">
        <span class="picture"><Picture gallery="cards" name={picture} /></span>
        <div>
          <h3>{t(`how-step-${topic}`)}</h3>
          <p>{t(`how-step-${topic}-text`)}</p>
        </div>
      </li>
    {/each}
  </ol>
  <p class="lead">{t('how-rest')}</p>
  <p class="lead"><a class="button" href="/rules" onclick={follow}>{t('reference-open')}</a></p>
</section>

<style>
  section {
    max-width: 1080px;
    margin: 36px auto 0;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 18px;
    color: var(--brass-light);
    font-size: 28px;
  }

  h2::before,
  h2::after {
    content: '';
    flex: 1;
    border-top: 3px double #c9972f60;
  }

  h3 {
    font-size: 19px;
  }

  p {
    margin: 4px 0 0;
    font-size: 15px;
  }

  .lead {
    max-width: 620px;
    margin: 12px auto;
    font-size: 16px;
    text-align: center;
    text-wrap: balance;
  }

  ul,
  ol {
    display: grid;
    gap: 16px;
    margin: 24px 0;
    padding: 0;
    list-style: none;
  }

  .roles {
    grid-template-columns: 1fr 1fr;
    text-align: center;
  }

  .roles p {
    color: var(--sand);
    text-wrap: balance;
  }

  .picture {
    display: block;
    flex: none;
    width: 72px;
    height: 72px;
    margin: 0 auto 6px;
  }

  .steps li {
    display: flex;
    gap: 14px;
  }

  @media (width >= 900px) {
    .roles {
      grid-template-columns: repeat(4, 1fr);
    }

    .steps {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
