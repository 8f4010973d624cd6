import type { DecisionStatus } from "./decision.js";
import { anyOfList } from "./vocabulary.js";

// English comes first in each list, and then the languages of `field-names.ts`.
const WORDS: [DecisionStatus, string][] = [
  [
    "superseded",
    `super[sc]e+ded, replaced, remplacée?, (?:reemplazad|sustituid|substituid|superad)[oa], sostituit[oa], ersetzt,
    abgelöst, vervangen, ersatt, zastąpion[aey], заменен[оа]?, 置き?換え?, 取代, 替代, 대체`,
  ],
  ["reverted", "reverted, rolled back, reversed, revoked, revertid[oa], zurückgenommen, отменен[оа]?"],
  [
    "deprecated",
    `deprecated, obsoleted?, retired, outdated, inactive, no longer, removed, archived, discontinued, dépréciée?,
    obsolet[oa], de(?:precad|preciad|scontinuad)[oa], deprecat[oa], veraltet, überholt, verouderd, föråldrad,
    przestarzał[aey], устарел[оа]?, 廃止, 非推奨, 弃用, 废弃, 棄用, 폐기`,
  ],
  [
    "rejected",
    `rejected, declined, withdrawn, abandoned, cancell?ed, dropped, not (?:accepted|approved), rejetée?, refusée?,
    abandonnée?, (?:rechazad|rejeitad|descartad|recusad)[oa], (?:rifiutat|respint)[oa], abgelehnt, verworfen,
    afgewezen, avvisad, odrzucon[aey], отклонен[оа]?, 却下, 不採用, 否決, 拒绝, 否决, 拒絕, 거부, 기각`,
  ],
  [
    "proposed",
    `propos[a-z]*, draft(?:ed)?, pending, provisional(?:ly)?, open, on hold, deferred, postponed, review, discussion,
    last call, stagnant, tbd, wip, idea, undecided, in progress, not yet, to be, awaiting, brouillon, en cours,
    propuest[oa], borrador, pendiente, pendente, rascunho, bozza, vorgeschlagen, vorschlag, entwurf, offen, voorgesteld,
    föreslagen, proponowan[aey], предложен[оа]?, черновик, 提案, 検討中, 下書き, 草案, 提议, 待定, 제안, 초안`,
  ],
  [
    "accepted",
    `accepted, approved, active, adopted, agreed, decided, implemented, implementable, final(?:i[sz]ed)?, done, living,
    in force, ratified, ^completed?, acceptée?, adoptée?, approuvée?, validée?, (?:aceptad|aprobad|aprovad|aceit)[oa],
    (?:accettat|approvat)[oa], akzeptiert, angenommen, beschlossen, entschieden, geaccepteerd, aanvaard, godkänd,
    accepterad, zaakceptowan[aey], принят[оа]?, 承認, 採用, 採択, 接受, 采纳, 通过, 批准, 승인, 채택`,
  ],
];

/** Chinese, Japanese and Korean are not in it, since their words are not set apart by spaces. */
const LETTER = "[a-zа-я]";

/** What says each status, in folded text. */
export const STATUS_WORDS = WORDS.map(([status, list]) => ({
  status,
  words: new RegExp(`(?<!${LETTER})${anyOfList(list)}(?!${LETTER})`),
}));

/** The end of a text after which "accepted" does not say that the record is. */
export const DENIAL = new RegExp(
  `(?:(?<!${LETTER})${anyOfList("not, never, if, once, until, will be, non?, pas, não, nicht, niet, inte, nie, не")}(?:[ -][a-z]+)?[ -]|[未不非미][被获]?)$`,
);
