export const HOME_STYLES = /* css */ `
.home { background: var(--pursuit-panel, linear-gradient(#151d40, var(--ink) 50%)) }
.page { display: grid; gap: clamp(12px, 2.2cqh, 40px); width: min(100%, max(1228px, 72cqw)); margin: auto; padding: 20px }
header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 10px }
.logo { display: grid; grid-template-columns: auto auto; justify-content: start; align-items: center; gap: 10px 8px; font-size: 62px }
.logo h1 { display: flex; align-items: end; font-size: 1em; line-height: 1 }
.logo h1 svg { stroke-width: 2.7 }
.logo h1::after { content: ""; flex: none; width: .29em; height: .29em; border-radius: 50%; background: var(--gold); box-shadow: 0 0 .35em #ffd23f99 }
.logo p { grid-column: 2; color: var(--muted); font-size: 16px }
.streaks { display: grid; gap: .1em; width: 1.25em; transform: skewX(-9deg) }
.streaks i { height: .13em; border-radius: 9px; background: linear-gradient(90deg, #0000, var(--accent) 55%) }
.streaks i:nth-child(odd) { margin-left: .2em }
.games { display: grid; grid-template-columns: repeat(auto-fit, calc(25% - min(15px, 1.95cqw) - 1px)); justify-content: center; gap: min(20px, 2.6cqw) }
.game {
  position: relative; display: flex; flex-direction: column; gap: 7px; padding: 0 0 14px; overflow: hidden; border-radius: var(--pursuit-radius, 20px);
  text-align: left; box-shadow: 0 8px #05081480; transition: transform .15s
}
.game:is(:hover, :focus-visible), .padded .game:focus { transform: translateY(-6px); filter: none; background: var(--pursuit-panel, #1c2848); box-shadow: 0 0 70px -20px var(--accent) }
.waiting {
  position: absolute; top: 10px; left: 10px; max-width: calc(100% - 20px); padding: 4px 11px; border-radius: 14px;
  background: var(--gold); color: var(--ink); font-size: 14px; font-weight: 700; box-shadow: 0 2px 8px #0008
}
.game > :not(.art, .go, .waiting) { margin: 0 min(20px, 2.8cqw) }
.art { position: relative; width: 100%; aspect-ratio: 1; max-height: 33cqh; background: var(--accent); clip-path: polygon(0 0, 100% 0, 100% calc(100% - 16px), 0 100%) }
.art canvas { position: absolute; width: 100%; height: calc(100% - 4px); background: var(--ink); clip-path: inherit }
.go {
  display: grid; place-items: center; align-self: end; z-index: 1; width: 60px; height: 60px; margin: -52px 14px -12px 0;
  border: 5px solid var(--panel); border-radius: 50%; background: var(--accent); color: var(--ink)
}
.go svg { fill: currentColor }
.game b { font-size: 29px; line-height: 1 }
.pitch { flex: 1; color: var(--prose); font-size: 14.5px; font-weight: 500 }
.best { display: flex; align-items: center; gap: 7px; color: var(--gold) }
.best .medals { display: flex; align-items: center; margin-left: auto; font-weight: 700 }
.home .nearest { justify-self: center; width: min(100%, 560px) }
.home .nearest small { letter-spacing: 0; text-transform: none; font-size: 12px }
.best .icon { flex: none; width: 20px }
.home small { letter-spacing: .06em; text-transform: uppercase; font-size: 11px }
.daily {
  display: flex; flex-wrap: wrap; align-items: center; gap: 12px 20px; padding: 16px 20px; border: 1.5px solid #5c5030; border-radius: var(--pursuit-radius, 20px);
  background: linear-gradient(90deg, var(--pursuit-panel, #3a3020), var(--panel) 33%)
}
.calendar { display: grid; place-items: center; width: 52px; height: 54px; border-top: 16px solid var(--gold); border-radius: 10px; background: #fff8ea; color: var(--ink); font-size: 20px }
.goal { flex: 1 1 150px }
.goal h2 { margin-bottom: 4px; color: var(--gold); font-size: 20px }
.goal p { color: var(--paper); font-size: 16px }
.streak, .ends { display: grid; gap: 6px; font-size: 18px }

.week { display: flex; gap: 7px }
.week div { display: grid; place-items: center; width: 22px; height: 22px; border: 2px solid var(--edge); border-radius: 50%; background: var(--ink) }
.week .next { border-color: var(--gold) }
.week .done { border: 0; background: var(--gold); color: var(--ink) }
.week .icon { width: 17px; stroke-width: 3.5 }
.daily .primary { font-size: 17px }
.weekly { font-size: 14px }
.weekly small { display: block; text-transform: none }

@container (width < 900px) or (height < 520px) {
  .page { padding: 12px }
  .logo { font-size: 38px; gap: 4px 6px }
  .logo p, .pitch { font-size: 13px }
  .game { gap: 4px; padding-bottom: 8px; border-radius: 16px }
  .game b { font-size: 20px }
  .waiting { top: 6px; left: 6px; max-width: calc(100% - 12px); padding: 3px 8px; font-size: 12px }
  .go { width: 46px; height: 46px; margin: -40px 8px -10px 0; border-width: 4px }
  .daily { gap: 10px 12px; padding: 10px 12px }
  .ends { display: none }
}
@container (aspect-ratio < 1) {
  header { justify-content: center }
  .page { gap: 12px }
  .games { grid-template-columns: 1fr 1fr }
  .art { max-height: 12.5cqh }
  .streak { display: flex; flex: 1 0 100%; align-items: center; justify-content: space-between }
  .daily button { flex: 1 1 auto }
  .weekly { padding-inline: 8px }
  .week { gap: 2px }
  .week div { width: 19px; height: 19px }
  .daily .primary { padding-inline: 16px; font-size: 15px }
  .goal { flex-basis: 60% }
}
@container (width < 640px) and (aspect-ratio > 1) {
  .logo { font-size: 24px }
  .logo p, .pitch, .go, .best small { display: none }
  .home .utilities { gap: 2px }
  .game > :not(.art, .go, .waiting) { margin: 0 5px }
  .game b { font-size: min(20px, 4.4cqw) }
}
@container (width < 380px) {
  .best small { display: none }
  .waiting { padding: 3px 6px; font-size: 11px }
}
@container (height < 260px) {
  .page { gap: 8px; padding: 8px }
  .games { order: -1 }
  .art { max-height: 52cqh }
  .best { font-size: 12px }
}`;
