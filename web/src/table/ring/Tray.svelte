<!-- Cards laid out for you to choose from: a pick, your own table, or what could be taken. -->
<script lang="ts">
  import { aboutCard } from '../../access/reports';
  import { has, say, t } from '../../lib/i18n';
  import Card from '../../ui/Card.svelte';
  import { cardLabel, parseCard } from '../../ui/cards.svelte';
  import Named from '../../ui/Named.svelte';
  import { getBoard } from '../board.svelte';
  import { explains } from '../hint.svelte';
  import { keyed } from '../intent.svelte';
  import { focusNextStep } from '../keyboard';

  const board = getBoard();
  const { intent } = board;

  const own = $derived(board.me !== null && intent.tableShown ? board.view.seats[board.me] : null);
  const loot = $derived(intent.loot);
  const picks = $derived.by(() => {
    if (own) return keyed(own.table, 'table');
    return board.asked && !loot.length ? keyed(board.view.aside, 'aside') : [];
  });
  const count = $derived(picks.length || loot.length);
  const title = $derived.by(() => {
    const { victim } = intent;
    if (own) return t('table-your-table');
    if (victim === board.me) return t('table-loot-own');
    if (victim !== null) return t('table-loot', { name: board.nameOf(victim) });
    const { cause, target = null } = board.view.decision ?? {};
    if (target !== null) return t('table-gift', { name: board.nameOf(target) });
    return cause && has(`name-${cause}`) ? t(`name-${cause}`) : t('table-on-offer');
  });
</script>

{#if count}
  <section
    class={{ few: count <= 3, several: count > 3 && count <= 5, many: count > 8 }}
    aria-label={title}
  >
    <h2>{title}</h2>
    <div style:--columns={count > 4 ? Math.ceil(count / 2) : count}>
      {#each picks as held, index (held.key)}
        {const up = $derived(intent.held?.key === held.key)}
        {const playable = $derived(intent.choicesOf(held).length > 0)}
        <button
          class={{ up, dimmed: !playable }}
          data-playable={playable ? '' : undefined}
          data-offer={held.card}
          data-suggested={board.adviser.card(held.origin, held.card)}
          data-held={up ? '' : undefined}
          aria-describedby="about-offer-{index}"
          aria-pressed={up}
          onclick={(event) => {
            intent.tapCard(held);
            focusNextStep(event, intent.held !== null);
          }}
          {@attach explains(parseCard(held.card).name)}
        >
          <Named
            name={playable
              ? cardLabel(held.card)
              : t('table-unplayable', { card: cardLabel(held.card) })}
          >
            <Card card={held.card} />
            {#if own && board.view.fresh.includes(held.card)}<b>{t('table-waiting')}</b>{/if}
          </Named>
        </button>
        <span id="about-offer-{index}" hidden>{aboutCard(board, held)}</span>
      {/each}
      {#each loot as choice (choice.move)}
        {const card = $derived(choice.target_card)}
        <button
          data-offer={card ?? 'hand'}
          data-loot
          data-suggested={board.adviser.choice?.move === choice.move ? '' : undefined}
          data-move={choice.move}
          onclick={() => intent.choose(choice)}
          {@attach card && explains(parseCard(card).name)}
        >
          <Named name={say(choice.label)}>
            <Card {card} />
            {#if !card}
              <b>{t('table-loot-hand', { count: board.view.seats[choice.target!].hand_size })}</b>
            {/if}
          </Named>
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    --card-width: clamp(74px, 20cqw, 6.3em);
    position: absolute;
    top: 47%;
    left: 50%;
    z-index: 4;
    display: flex;
    flex-direction: column;
    width: max-content;
    max-width: 100%;
    max-height: 94%;
    border: 0.18em solid var(--brass);
    border-radius: 0.8em;
    background:
      linear-gradient(#0004, #0006),
      var(--planks) var(--wood);
    box-shadow:
      0 0 0 1px var(--ink),
      0 0.6em 3em 1em #000b;
    translate: -50% -50%;
    animation: appear 0.2s;
  }

  .few {
    --card-width: clamp(74px, 26cqw, 8.2em);
  }

  @container ring (width < 48em) {
    .many {
      --card-width: 74px;
      --card-height: 84px;
    }
  }

  @container ring (width >= 48em) {
    .several {
      --card-width: 7.6em;
    }
  }

  h2 {
    padding: 0.6em 0.8em 0;
    color: var(--brass-light);
    font-size: 1.3em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.7em;
    padding: 1em;
    overflow-y: auto;
  }

  /* Rows of even length. */
  @container ring (width < 48em) {
    div {
      max-width: calc(var(--columns) * (var(--card-width) + 0.7em) + 2.4em);
      margin: 0 auto;
      padding-inline: 0.7em;
    }
  }

  button {
    position: relative;
    border-radius: 0.5em;
    transition: translate 0.12s;
  }

  .dimmed {
    filter: brightness(0.8) saturate(0.2);
  }

  .up {
    box-shadow:
      0 0 0 3px var(--brass-light),
      0 0 16px 4px #ffd56aaa;
    translate: 0 -0.4em;
  }

  @media (hover: hover) {
    button:hover {
      translate: 0 -0.4em;
    }
  }

  b {
    position: absolute;
    right: 6%;
    bottom: 6%;
    left: 6%;
    padding: 0.3em 0;
    border-radius: 0.3em;
    background: var(--paper);
    color: var(--ink);
    font-size: max(12px, 0.8em);
    line-height: 1.15;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
