<!-- The signboard, and a hand of cards against the sunset. -->
<script lang="ts">
  import { t } from '../lib/i18n';
  import Card from '../ui/Card.svelte';
  import Sunset from './Sunset.svelte';

  const HAND = ['mustang:8H', 'beer:6H', 'bang:AS', 'missed:KC', 'dynamite:2H'];
</script>

<header>
  <Sunset />
  <div class="sign">
    <div class="board">
      <h1>{t('title')}</h1>
      <p>{t('home-tagline')}</p>
    </div>
  </div>
  <div class="hand" aria-hidden="true">
    {#each HAND as card, index (card)}
      {const place = $derived(index - (HAND.length - 1) / 2)}
      <div class="held" style:--place={place} style:z-index={HAND.length - Math.abs(place)}>
        <Card {card} rules={false} />
      </div>
    {/each}
  </div>
</header>

<style>
  header {
    /* Everything here is measured in this unit, so that the buttons below stay in view. */
    --unit: clamp(5px, min(2.5vw, 1.68vh), 17px);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding-bottom: calc(var(--unit) * 1.5);
  }

  .sign {
    position: relative;
    padding-top: calc(var(--unit) * 2.6);
    transform-origin: top;
    animation: settle 2.4s ease-out;
  }

  /* The two chains. */
  .sign::before {
    content: '';
    position: absolute;
    inset: -6px 15% auto;
    height: calc(var(--unit) * 4);
    background:
      url('./chain.svg') left / var(--unit) auto repeat-y,
      url('./chain.svg') right / var(--unit) auto repeat-y;
  }

  .board {
    --nail: radial-gradient(
      circle at 42% 42%,
      var(--brass-light),
      var(--brass-dark) 55%,
      #0000 64%
    );
    --in: calc(var(--unit) * 1.1);
    position: relative;
    padding: calc(var(--unit) * 1.5) calc(var(--unit) * 3) calc(var(--unit) * 1.7);
    border: 2px solid var(--night);
    border-radius: calc(var(--unit) * 1.1);
    background:
      var(--nail) left var(--in) top var(--in) / var(--unit) var(--unit) no-repeat,
      var(--nail) right var(--in) top var(--in) / var(--unit) var(--unit) no-repeat,
      var(--nail) left var(--in) bottom var(--in) / var(--unit) var(--unit) no-repeat,
      var(--nail) right var(--in) bottom var(--in) / var(--unit) var(--unit) no-repeat,
      var(--planks),
      linear-gradient(#623719, #3d2110);
    box-shadow:
      inset 0 2px #ffffff26,
      0 10px 24px #1b0f0880;
    outline: 2px solid #c9972fb0;
    outline-offset: calc(var(--unit) * -0.75);
    text-align: center;
  }

  h1 {
    color: var(--paper-light);
    font-size: calc(var(--unit) * 7.6);
    letter-spacing: 0.03em;
    line-height: 1;
    text-shadow:
      0.02em 0.025em var(--night),
      0.035em 0.045em var(--rust),
      0.05em 0.065em var(--rust),
      0.065em 0.085em var(--night);
  }

  p {
    margin: calc(var(--unit) * 0.5) 0 0;
    color: var(--brass-light);
    font-size: max(12px, var(--unit) * 1.2);
    font-weight: 700;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  .hand {
    --card-width: calc(var(--unit) * 10.8);
    position: relative;
    z-index: 0;
    display: grid;
    margin: calc(var(--unit) * 4.5) 0 calc(var(--unit) * 3.2);
  }

  .held {
    grid-area: 1 / 1;
    rotate: calc(var(--place) * 7deg);
    transform-origin: 50% 570%;
    filter: drop-shadow(0 6px 8px #1b0f0890);
    animation: fan 0.7s cubic-bezier(0.2, 0.9, 0.3, 1.1);
  }

  @media (width < 700px) and (orientation: portrait) {
    header {
      --unit: min(2.5vw, 1.5vh);
    }

    .hand {
      margin-block: calc(var(--unit) * 3) calc(var(--unit) * 1.6);
    }

    .held {
      rotate: calc(var(--place) * 11deg);
      transform-origin: 50% 380%;
    }

    .held:is(:first-child, :last-child) {
      display: none;
    }
  }

  @keyframes fan {
    from {
      rotate: 0deg;
    }
  }

  @keyframes settle {
    0% {
      rotate: -2deg;
    }

    35% {
      rotate: 1.2deg;
    }

    70% {
      rotate: -0.5deg;
    }
  }
</style>
