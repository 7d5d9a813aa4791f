import { type Language, words } from "./locale.ts";

/** The local cases and the translative, after a weak stem with back or with front vowels. */
const BACK_CASES = "{n,t,ssa,sta,lla,lta,lle,ksi}";
const FRONT_CASES = "{n,t,ssä,stä,llä,ltä,lle,ksi}";

export const language: Language = {
  abbreviations: words(`
    esim mm ns ks vrt n klo nro os puh prof tri toim yht ko ao em ts huom engl lat synt milj mrd pj vt vs v ent`),

  profanity: words(`
    vittu{,a,un,ja,jen,mainen,maista,ilu,ilua,illa,ilee} vitu${BACK_CASES} vitusti vitut{taa,ti,us,usta,taisi}
    paska{,a,an,na,nen,inen,iset,sti,housu,puhe,puhetta} paska${BACK_CASES} pask{oja,ojen,in,empi}
    perse{,ttä,et,en,essä,estä,elle,eseen,reikä} perkele{,en,et,ttä,esti} saatana{,n,a,t,sti} jumalauta
    kyrpä{,ä,än} kyrvä${FRONT_CASES} mulkku{,a,ja} mulku${BACK_CASES} pillu{,a,un,ja} pillu${BACK_CASES}
    kusipä{ä,än,ät,itä,iden} runk{kari,karit,kaa,ata,ku} nussi{,a,i,n,nut} huora{,a,an} huora${BACK_CASES} huoria
    lutka{,t,a,n} neeker{i,in,it,iä,eitä,ien} nekru{,t,n} ryss{ä,än,ät,ää,iä,ien} mutakuono{,t} manne{,t}
    hintti{,ä} hint{it,in,tari,tarit} vammanen fuck{,ing,ed,er} motherfucker shit bullshit bitch{,es} nigg{er,a}`),

  stopWords: async () =>
    words(`
      olla olen olet on olemme olette ovat ole oli olin olit olimme olivat olisi ollut olleet oon oo
      en et ei emme ette eivät minä sinä hän me te he mä sä mun sun {minu,sinu}{n,t,a,ssa,sta,un,lla,lta,lle}
      häne{n,t,ssä,stä,en,llä,ltä,lle} häntä {mei,tei,hei}{dän,dät,tä,ssä,stä,hin,llä,ltä,lle}
      se sen sitä siinä siitä siihen sillä siltä sille ne nämä nuo {nii,näi}{den,tä,ssä,stä,hin,llä,ltä,lle}
      tämä tämän tätä tässä tästä tähän tällä tältä tälle tää tuo tuon tuota kuka kenen ketä mikä minkä mitä missä
      mistä mihin millä miksi miten joka jonka jota jossa josta johon jolla jolle jotka joiden joita
      ja tai vai sekä mutta vaan että jos kun kuin koska vaikka eli kanssa mukaan yli ennen jälkeen
      jo myös niin nyt vain vielä sitten kyllä itse noin`),
  async stemmer() {
    // natural has no Finnish stemmer.
    const stemmer = (await import("snowball-stemmers")).default.newStemmer("finnish");
    return (word) => stemmer.stem(word);
  },

  spelledOut: {
    "&": "ja",
    "%": "prosenttia",
    "+": "plus",
    "°": "astetta",
    "€": "euroa",
    esim: "esimerkiksi",
    "mm.": "muun muassa",
    "ns.": "niin sanottu",
    "n.": "noin",
    klo: "kello",
    nro: "numero",
    jne: "ja niin edelleen",
  },
};
