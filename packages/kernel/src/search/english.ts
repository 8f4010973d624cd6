const GRAMMAR = `a about also am an and any are as at be been being but by can could did do does for from had has have how
  i if in into is it its just me my of on or our should so some such than that the their them then there these they this
  those to too us very was we were what when where which while who why will with would you your`;

/** In code these name things: `beforeAll`, `once`, `notFound`, `re`. */
export const GRAMMAR_IN_PROSE_ONLY = `after again all because before both d doing done during each having he her here hers him
  his ll m many may might more most much must no nor not once only other out over own re s same shall she t through until
  up ve whether whom whose`;

/** Words that say nothing of a text's subject. */
export const STOP_WORDS: ReadonlySet<string> = new Set(`${GRAMMAR} ${GRAMMAR_IN_PROSE_ONLY}`.split(/\s+/));
export const STOP_WORDS_IN_CODE: ReadonlySet<string> = new Set(GRAMMAR.split(/\s+/));

/** Words of any subject. Beside others they help to rank, but a text that shares only these with a query is no match. */
export const EVERYDAY_WORDS = `actually already always another anybody anyone anything else even ever every everybody everyone
  everything get happen however know like lot maybe need never nobody nothing now often ok okay one perhaps please quite
  rather really say see seem somebody someone something sometimes still stuff tell thing think though use usually want way
  well whatever whenever within without yes yet`;

/** Stop words that are also the names of well-known functions. One of them alone asks for that function. */
export const FUNCTION_NAMES: ReadonlySet<string> = new Set(["after", "before", "done", "each", "once"]);

/** Words that ask for a change without saying to what. */
export const REQUEST_WORDS =
  "add allow change fix implement improve make need new not please replace support update use want";

/** Words that ask about code without saying which. */
export const QUESTION_WORDS = `actually between code codebase come define done each exactly explain file find function get
  handle happen here implement implementation like live logic look mean need place project repo repository responsible show
  tell thing through use way work`;

/** Forms that no rule of suffixes leads back to their word. Those that are also words of their own are left out. */
export const IRREGULAR: ReadonlyMap<string, string> = new Map(
  `become became,begin began begun,break broke broken,bring brought,build built,buy bought,catch caught,child children,
  choose chose chosen,come came,deal dealt,draw drew drawn,drive drove driven,eat ate eaten,fall fell fallen,feel felt,
  fight fought,find found,fly flew flown,forget forgot forgotten,freeze froze frozen,get got gotten,give gave given,
  go went gone goes,grow grew grown,hang hung,hear heard,hide hid hidden,hold held,index indices,keep kept,
  know knew known,lead led,learn learnt,lose lost,make made,man men,mean meant,meet met,override overrode overridden,
  pay paid,person people,rebuild rebuilt,rewrite rewrote rewritten,ride rode ridden,run ran,say said,see saw seen,
  seek sought,sell sold,send sent,show shown,sing sang sung,sit sat,sleep slept,speak spoke spoken,spend spent,
  stand stood,steal stole stolen,stick stuck,swim swam,take took taken,teach taught,tell told,think thought,
  throw threw thrown,understand understood,wake woke,wear wore worn,win won,woman women,write wrote written`
    .split(",")
    .flatMap((group) => {
      const [word = "", ...forms] = group.trim().split(" ");
      return forms.map((form) => [form, word] as const);
    }),
);
