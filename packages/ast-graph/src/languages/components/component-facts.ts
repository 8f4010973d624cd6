import type { Draft, SymbolDraft } from "../../facts/draft.js";
import { FactsBuilder } from "../../facts/facts-builder.js";
import { Term } from "../../facts/terms.js";

/** The facts of a component, in whose template a name may mean a member of its instance. */
export class ComponentFacts extends FactsBuilder {
  /** Set while a template is read that sees the members of `instance`, and with `seesScript` the top level too. */
  template: { instance: Term; seesScript: boolean } | undefined;
  // Not initialized here, which would come after the base's constructor has defined the module.
  declare private topLevel: Set<string> | undefined;

  /** Whether a script has declared the name at its top level so far, or it is a local one. */
  declares(name: string): boolean {
    return this.topLevel?.has(name) === true || this.scope.declaring(name) !== undefined;
  }

  /** For a name that stands only for a type. */
  forget(name: string): void {
    this.topLevel?.delete(name);
  }

  override define(...args: Parameters<FactsBuilder["define"]>): SymbolDraft {
    return this.note(super.define(...args));
  }

  override declare(...args: Parameters<FactsBuilder["declare"]>): Draft {
    return this.note(super.declare(...args));
  }

  override name(name: string, position: number, key: string = name): Term {
    const inScript = super.name(name, position, key);
    if (!this.template || key !== name || this.scope.declaring(name)) return inScript;
    const member = this.template.instance.member(name);
    if (this.declares(name)) return this.template.seesScript ? inScript : member;
    return new Term("first", name, [member, inScript]);
  }

  private note<Added extends Draft>(draft: Added): Added {
    if (draft.parent?.kind !== "module" || draft.kind === "interface" || draft.kind === "type") return draft;
    this.topLevel ??= new Set();
    this.topLevel.add(draft.name);
    return draft;
  }
}
