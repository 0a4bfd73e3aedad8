import { createStore, type StoreApi } from 'zustand';
import type { FileType } from '../../core/formats.ts';
import { distance, type Hex } from '../../hex/coords.ts';
import type { HexMap } from '../../hex/map.ts';
import type { SavedDraft } from '../../storage/drafts.ts';
import { kindOf } from './content.ts';
import type { BrushSize } from './map-edits.ts';
import { OpenDraft, type ReadonlyStore } from './open-draft.ts';
import { removeHex } from './outline-edits.ts';
import { setAt } from './paths.ts';
import type { EditedPiece, PieceEdits } from './pieces.ts';
import type { Pin } from './scan-placement.ts';
import { scenarioForm, type MapScenario, type ScenarioShape } from './scenario-form.ts';
import { LOOK, mapAfterTool, type Tool } from './tools.ts';

/** The tool in hand, and what is selected and shown. None of it is saved or undone. */
export interface ToolState {
  readonly tool: Tool;
  readonly brush: BrushSize;
  /** The id of the selected piece. */
  readonly piece: string | null;
  /** The first of the two hexes of a road or cliff that is being drawn press by press. */
  readonly anchor: Hex | null;
  /** The first of the two spots that line up a scan. */
  readonly pin: Pin | null;
  /** The hexes of the problem that is being shown, or that a drag has marked. */
  readonly spotlight: readonly Hex[];
  /** What lies over the map on its tab: `scan`, `evidence`, or the label of one of the game's overlays. */
  readonly overlays: readonly string[];
}

/** The tab on which pieces can be selected and dragged. */
export const POSITION_TAB = 'position';

const NO_MARKS = { anchor: null, pin: null, spotlight: [] } as const;

/** An open scenario, map or ruleset, with the tools that work on its map. */
export class ScenarioEditor<S extends MapScenario = MapScenario> extends OpenDraft<S> {
  /** `scenario`, or the one part of it that the draft holds. */
  readonly kind: string;
  readonly tools: ReadonlyStore<ToolState>;
  readonly #tools: StoreApi<ToolState>;
  readonly #pieces: PieceEdits<S>;

  constructor(
    saved: SavedDraft,
    shape: ScenarioShape<S> & { readonly pieces: PieceEdits<S> },
    type: Pick<FileType<S>, 'problems'>,
  ) {
    const kind = kindOf(saved.draft.content);
    super(saved, scenarioForm(shape, type, kind), kind);
    this.kind = kind;
    this.#pieces = shape.pieces;
    this.tools = this.#tools = createStore<ToolState>(() => ({
      ...NO_MARKS,
      tool: LOOK,
      brush: 'hex',
      piece: null,
      overlays: ['scan'],
    }));
    if (kind === 'scenario' && this.pieces.length > 0) this.showTab(POSITION_TAB);
  }

  get pieces(): readonly EditedPiece[] {
    return this.#pieces.list(this.value);
  }

  findPiece(id: string | null): EditedPiece | undefined {
    return id === null ? undefined : this.pieces.find((piece) => piece.id === id);
  }

  override showTab(tab: string): void {
    if (tab === this.state.tab) return;
    this.takeTool(LOOK);
    this.selectPiece(null);
    super.showTab(tab);
  }

  takeTool(tool: Tool): void {
    this.#tools.setState({ ...NO_MARKS, tool });
  }

  setBrush(brush: BrushSize): void {
    this.#tools.setState({ brush });
  }

  selectPiece(piece: string | null): void {
    this.#tools.setState({ piece });
  }

  setAnchor(anchor: Hex | null): void {
    this.#tools.setState({ anchor });
  }

  setPin(pin: Pin): void {
    this.#tools.setState({ pin });
  }

  setSpotlight(spotlight: readonly Hex[]): void {
    if (spotlight.length + this.tools.getState().spotlight.length > 0) this.#tools.setState({ spotlight });
  }

  showOverlay(name: string, shown: boolean): void {
    const others = this.tools.getState().overlays.filter((each) => each !== name);
    this.#tools.setState({ overlays: shown ? [...others, name] : others });
  }

  editMap(change: (map: HexMap) => HexMap, run: string | null = null): void {
    this.edit((scenario) => setAt(scenario, ['map'], change(scenario.map)), run);
  }

  /** Edits one of the scenario's fields, such as its ruleset, unless that is null. */
  editPart<Part extends keyof S & string>(
    part: Part,
    change: (value: NonNullable<S[Part]>) => S[Part],
  ): void {
    this.edit((scenario) => {
      const value = scenario[part];
      return value ? setAt(scenario, [part], change(value)) : scenario;
    });
  }

  /** Uses a tool on these hexes as one edit, whether they were clicked, dragged over or typed. */
  applyTool(tool: Tool, hexes: readonly Hex[], brush: BrushSize = 'hex'): void {
    if (tool.kind === 'game')
      this.edit((scenario) => hexes.reduce((changed, hex) => tool.apply(changed, hex) as S, scenario));
    else if (tool.kind === 'erase')
      this.edit((scenario) => hexes.reduce((changed, hex) => this.#erased(changed, hex), scenario));
    else this.editMap((map) => mapAfterTool(map, tool, hexes, brush));
  }

  /** `from` is the scenario in which the piece has this id, if that is not the present one. */
  movePiece(id: string, hex: Hex, from: S = this.value): void {
    const moved = this.#pieces.move(from, id, hex);
    this.edit(() => moved.scenario);
    this.selectPiece(moved.id);
  }

  removePiece(id: string | null): void {
    if (id === null || !this.findPiece(id)) return;
    this.edit((scenario) => this.#pieces.remove(scenario, id));
    this.selectPiece(null);
  }

  /** A click, a tap, or Enter on the map. `piece` is the one under the pointer. */
  press({ hex, piece, additive }: { hex: Hex; piece: string | null; additive: boolean }): void {
    const { tool, brush, piece: selectedId } = this.tools.getState();
    const pressed = this.findPiece(piece) ?? this.pieces.findLast((each) => each.hex === hex);
    const selected = this.findPiece(selectedId);
    this.setSpotlight([]);
    if (additive && selected) return this.movePiece(selected.id, hex);
    switch (tool.kind) {
      case 'look':
        return this.selectPiece(pressed && this.state.tab === POSITION_TAB ? pressed.id : null);
      case 'erase':
        return this.removePiece(pressed?.id ?? null);
      case 'road':
      case 'cliff':
        return this.#link(tool, hex);
      case 'outline':
        return this.editMap((map) => removeHex(map, hex));
      default:
        this.applyTool(tool, [hex], brush);
        if (tool.kind === 'game' && tool.selects) this.selectPiece(tool.selects(this.value, hex));
    }
  }

  protected override changed(cause: 'edit' | 'undo'): void {
    if (cause === 'undo') this.#tools.setState(NO_MARKS);
    else this.setSpotlight([]);
  }

  #erased(scenario: S, hex: Hex): S {
    const top = this.#pieces.list(scenario).findLast((piece) => piece.hex === hex);
    return top ? this.#pieces.remove(scenario, top.id) : scenario;
  }

  /** A road goes on from each press to the next, and a cliff takes two neighbours. The same hex again ends it. */
  #link(tool: Tool, hex: Hex): void {
    const { anchor } = this.tools.getState();
    const joins = anchor !== null && anchor !== hex && (tool.kind === 'road' || distance(anchor, hex) === 1);
    if (joins) this.applyTool(tool, [anchor, hex]);
    this.setAnchor(anchor === hex || (joins && tool.kind === 'cliff') ? null : hex);
  }
}
