import { plain, ruleTable, section, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { tableChapter } from '../../../../core/rulebook/table-chapter.ts';

export const AT_THE_TABLE: Chapter = tableChapter(
  section(
    'giving-orders',
    'Giving orders',
    plain(
      'To move, pick a unit and then a highlighted hex. **Next unit** selects one that can still act, and **Group** or **All fighters** moves several at once. To shoot at an enemy, pick it in the Attack phase: its odds show before you roll to kill it. **End phase** moves play on.',
    ),
    plain(
      'To plan an attack, pick an enemy in the Move phase, on the map or from **In reach this turn**. The panel shows who can reach it and at what odds, and **Send them** makes all the moves at once.',
    ),
    plain(
      'A stack fans out when you point at it or tap it. Units inside a complex wait in a **tray** at the edge of the map: pick one, several or **All**, and then a hex.',
    ),
    plain(
      'The other side’s last turn stays on the map as trails and battle marks, and **Again** plays it once more. The **standing** above the panels gives each side’s score, RPs and damage.',
    ),
    plain(
      '**Threat** shows how much strength the enemy could bring to each hex next turn. **Travel** shows how many turns an SB needs to get home from each site and wreck.',
    ),
    plain(
      'The Programs panel shows which enemy type each of yours hunts (rule 6.1). On a shared screen that is masked until you press **Hold to peek**.',
    ),
  ),
  section(
    'standing-orders',
    'Standing orders',
    plain(
      'A **standing order** is a private plan for a unit, which lasts from turn to turn. **Carry out orders** turns your plans into ordinary orders for this phase, and says why any unit held back. A complex has a **job queue**, which works in the same way.',
    ),
    plain(
      '**End turn** carries out your plans in every phase and passes play, but stops for whatever needs you. Against the computer, **Play on** does that turn after turn. A hunter or guard attacks only at its **least odds** or better, which you can set.',
    ),
    ruleTable(
      'The standing orders',
      null,
      ['Order', 'The unit'],
      [
        ['Go to', 'takes the quickest way to a hex.'],
        ['Salvage', 'fetches chits and wrecks, unloads them, and goes out again.'],
        ['Haul', 'carries RPs from one complex to the other.'],
        ['Hunt', 'closes on the nearest enemy that it may attack, and attacks with the other hunters.'],
        [
          'Guard',
          'goes to a hex, stays there, and attacks what comes next to it. That is how to hold a scrapyard.',
        ],
        ['Go home', 'goes inside the nearest complex.'],
      ],
    ),
  ),
);
