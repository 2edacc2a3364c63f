<!-- A backdrop that fills its parent, and ends in the page's darkest colour. -->
<script lang="ts"></script>

<div aria-hidden="true"></div>

<style>
  div {
    --land: max(100%, 760px);
    position: absolute;
    inset: 0 0 -1px;
    background:
      linear-gradient(#0000, var(--night) 90%) bottom / 100% 24px no-repeat,
      url('./land.svg') bottom / var(--land) auto no-repeat,
      radial-gradient(ellipse 60% 62% at 50% 80%, #ffe9a8, #ffc86a90 35%, #0000),
      repeating-conic-gradient(from 3deg at 50% 82%, #ffdc9612 0 6deg, #0000 6deg 12deg),
      linear-gradient(#3b2038, #7e2f33 26%, #c9562b 52%, #f0a046 78%);
  }
</style>
