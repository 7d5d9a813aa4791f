import { type Language, words } from "./locale.ts";
import { naturalModule, naturalStemmer } from "./natural.ts";

const NEGATED = words("are could did do does had has have is might must need should was were would");
const SUBJECTS = words("I you he she it we they that there who what");
/** Only after these is 's "is": after a noun it is more often a possessive. */
const TAKES_IS = words("he she it that there here who what where when why how");

const CONTRACTIONS: Record<string, string> = Object.fromEntries(
  [
    ...NEGATED.map((verb) => [`${verb}n't`, `${verb} not`]),
    ...SUBJECTS.map((subject) => [`${subject}'ll`, `${subject} will`]),
    ...SUBJECTS.filter((subject) => subject !== "what").map((subject) => [
      `${subject}'d`,
      `${subject} would`,
    ]),
    ...TAKES_IS.map((subject) => [`${subject}'s`, `${subject} is`]),
    ...words("you we they who what there").map((subject) => [`${subject}'re`, `${subject} are`]),
    ...words("I you we they who could should would might must").map((word) => [`${word}'ve`, `${word} have`]),
    ["I'm", "I am"],
    ["can't", "can not"],
    ["cannot", "can not"],
    ["won't", "will not"],
    ["shan't", "shall not"],
    ["let's", "let us"],
    ["y'all", "you all"],
  ].map(([contraction, expansion]) => [contraction.toLowerCase(), expansion]),
);

const FIRST_ORDINALS = words("first second third fourth fifth sixth seventh eighth ninth");
const ORDINALS = [
  ...FIRST_ORDINALS,
  ...words("tenth eleventh twelfth {thir,four,fif,six,seven,eigh,nine}teenth twentieth"),
  ...FIRST_ORDINALS.map((unit) => `twenty ${unit}`),
  "thirtieth",
  "thirty first",
];

/** Function words that natural's list lacks. */
const MORE_STOP_WORDS = words(`
  against down having hers just no nor not off once shall will yourselves ain't`);

export const language: Language = {
  abbreviations: words(`
    mr mrs ms mx dr prof rev fr sr jr st mt ft gov sen rep pres gen lt col sgt capt cpl pvt adm maj cmdr det supt
    atty hon messrs vs v cf viz approx dept inc corp ltd bros assn univ ave blvd rd hwy apt vol pp nos
    jan feb apr aug sep sept oct nov dec tue tues thu thur thurs fri tsp tbsp oz
    calif fla ariz colo conn mich minn okla tenn`),

  profanity: words(`
    *fuck* motherf{,ing,er} fuc fk gtfoh
    {fck,fuk,fuq,fucc,fvck,phuck,fcuk,fukk}{,s,ed,er,ers,ing,in,n} fuuck fkn fking fkin mofo{,s} stfu gtfo
    *shit *shits *shitt* shit{e,z,less,load,loads}
    shit{head,heads,hole,holes,face,faced,storm,show,bag,bags} shiit shat shyt
    cunt{,s,y,ish} twat{,s,ter} wank{,s,ed,er,ers,ing} bollock{s,ed,ing} tosser{,s}
    ass{,es,ed} arse{,s,d} {ass,arse}{hole,holes,hat,hats,wipe,wipes,clown} {dumb,jack,bad,smart,fat,kick,dead}ass{,es} azz
    *bitch* b{e,ia,ee,io}tch{,es} bastard{,s} douche{,s,y,bag,bags}
    piss{,es,ed,ing,in,er,y} goddam{,n,ned,nit,mit} dick{,s,head,heads,wad,face} cock{,s,sucker,suckers,sucking,block}
    puss{y,ies} tit{s,ty,ties} blowjob{,s} handjob{,s} rimjob{,s} cum{,s,ming,shot,shots} jizz{,ed} dildo{,s}
    gangbang{,s} bukkake milf{,s} boner{,s} jerkoff jackoff
    whore{,s,d,house} whoring slut{,s,ty} skank{,s,y} hoes thot{,s}
    nigg{er,ers,a,as,az,ah,ahs,uh,uhs} nig{a,as,let,lets} ni{cc,qq}a{,s} darkie{,s} darky jigaboo{,s} coon{,s}
    chink{,s,y} gook{,s} jap{,s} paki{,s} spic{,s} wetback{,s} beaner{,s} kike{,s} yid{,s} wop{,s} dago{,s,es}
    raghead{,s} towelhead{,s} honk{y,ies} polack{,s} injun{,s} squaw{,s}
    fag{,s,gy,got,gots,git,ot,ots} dyke{,s} lesbo{,s} homos poofter{,s} trann{y,ies} shemale{,s}
    retard{,s,ed} libtard{,s} spaz{,z}`),

  async stopWords() {
    const list = naturalModule<{ words: string[] }>("util/stopwords").words;
    const wholeWords = list.filter((word) => /^(a|i|[a-z]{2,})$/.test(word));
    return [...wholeWords, ...MORE_STOP_WORDS, ...Object.keys(CONTRACTIONS)];
  },
  stemmer: async () => naturalStemmer("porter_stemmer"),
  contractions: CONTRACTIONS,

  spelledOut: {
    ...Object.fromEntries(ORDINALS.map((ordinal, index) => [`${index + 1}${ordinal.slice(-2)}`, ordinal])),
    "&": "and",
    "%": "percent",
    "+": "plus",
    "=": "equals",
    "@": "at",
    "°": "degrees",
    $: "dollars",
    "€": "euros",
    "£": "pounds",
    "mr.": "Mister",
    mr: "Mister",
    "mrs.": "Missus",
    mrs: "Missus",
    "dr.": "Doctor",
    "prof.": "Professor",
    "gov.": "Governor",
    "sen.": "Senator",
    "rep.": "Representative",
    "mt.": "Mount",
    jr: "Junior",
    "sr.": "Senior",
    "ave.": "Avenue",
    blvd: "Boulevard",
    dept: "department",
    approx: "approximately",
    vs: "versus",
    etc: "et cetera",
    "e.g.": "for example",
    "i.e.": "that is",
  },
};
