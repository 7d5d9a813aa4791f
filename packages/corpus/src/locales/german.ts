import { type Language, words } from "./locale.ts";
import { naturalStemmer } from "./natural.ts";

const ADJECTIVE = "{,e,em,en,er,es}";

export const language: Language = {
  abbreviations: words(`
    abb abs allg bsp bspw bzgl bzw ca dr dt ehem einschl engl evtl exkl fa fr geb gegr ggf ggü hl hr hrsg inkl
    insb jh jhd kath mio mind mrd nr prof sog st std str tel tsd urspr vgl vs zb zzgl zt feb okt nov dez sept`),

  profanity: words(`
    arsch{,es,loch,lochs,löcher,löchern,geige,gesicht,kriecher} ärsche{,n} verarsch{e,en,t,te,ung}
    {scheiß,scheiss}{,e,en,t,er,dreck,egal,kerl} beschissen${ADJECTIVE} kack{e,en,t} piss{e,en,t,er} verpiss{,t,en}
    fick{,e,en,st,t,te,er} {gefickt,verfickt,abgefuckt}${ADJECTIVE} fuck{,ing,ed,er} motherfucker shit bullshit bitch{,es}
    fotze{,n} votze{,n} möse{,n} titten pimmel schwanzlutscher wichs{en,t,er,ern} drecks{au,ack,kerl,chwein}
    hure{,n,nsohn,nsöhne} nutte{,n} schlampe{,n} miststück missgeburt{,en} bastard{,e}
    neger{,n,in,s} nigg{er,a} kanake{,n} kanacke{,n} polacke{,n} schlitzauge{,n} judensau itaker kameltreiber
    schwuchtel{,n} kampflesbe{,n} transe{,n} spast{,i,en,is} mongo{,s}`),

  stopWords: async () =>
    words(`
      der die das des dem den {ein,kein,mein,dein,sein,ihr,unser}${ADJECTIVE} euer eur{e,em,en,er,es}
      {dies,jen,jed,welch,solch,manch,all,ander}{e,em,en,er,es} ich du er sie es wir mich dich sich uns euch mir dir
      ihm ihn ihnen man wer was wen wem wo wie wann warum bin bist ist sind seid war warst waren wäre gewesen
      hab habe hast hat haben habt hatte hatten hätte werde wirst wird werden wurde wurden würde würden worden
      kann kannst können könnte muss musst müssen soll sollen sollte will willst wollen
      ab am an ans auf aus bei beim bis durch für gegen hinter im in ins mit nach neben ohne seit über um unter
      vom von vor während wegen zu zum zur zwischen aber als also auch da dabei damit dann dass daß dazu denn doch
      dort etwas hier hin ja jetzt mal nicht nichts noch nun nur ob oder schon sehr selbst so sondern sonst und
      weil wenn wieder zwar`),
  stemmer: async () => naturalStemmer("porter_stemmer_de"),

  contractions: Object.fromEntries(
    words("geht gibt ist hat war wird wie wenn ob").map((word) => [`${word}'s`, `${word} es`]),
  ),
  spelledOut: {
    "&": "und",
    "%": "Prozent",
    "+": "plus",
    "°": "Grad",
    "€": "Euro",
    $: "Dollar",
    "z.b.": "zum Beispiel",
    "d.h.": "das heißt",
    "u.a.": "unter anderem",
    bzw: "beziehungsweise",
    "ca.": "circa",
    evtl: "eventuell",
    ggf: "gegebenenfalls",
    inkl: "inklusive",
    usw: "und so weiter",
    "dr.": "Doktor",
    "nr.": "Nummer",
  },
};
