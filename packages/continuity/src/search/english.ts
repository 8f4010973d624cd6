/** Words that say nothing of a text's subject. A query is searched without them, unless it has no others. */
export const FILLER: ReadonlySet<string> = new Set(
  `a about after again all also am an and any are as at be because been before being both but by can could d did do does
  doing done during each for from had has have having he her here hers him his how i if in into is it its just ll m many
  may me might more most much must my no nor not of on once only or other our out over own re s same shall she should so
  some such t than that the their them then there these they this those through to too until up us ve very was we were
  what when where whether which while who whom whose why will with would you your`.split(/\s+/),
);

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
