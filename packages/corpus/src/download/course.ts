/** Where the course publishes HC Corpora, which Hans Christensen collected. */
export const COURSE_URL = "https://d396qusza40orc.cloudfront.net/dsscapstone/dataset/Coursera-SwiftKey.zip";

/** The SHA-256 of each text in an archive, by its name there, which ends in its locale's folder and its own name. */
export type Checksums = Record<string, string>;

export const COURSE_CHECKSUMS: Checksums = {
  "final/de_DE/de_DE.blogs.txt": "e200d6873d062b1ff01aa8ac2cd662b806dd1a5ef1a5bc7002de419dcd508e9c",
  "final/de_DE/de_DE.news.txt": "53a85ab8b5b41af01b608c412012ec88d881dc871b3fcccbe9ed25bfc72b7da8",
  "final/de_DE/de_DE.twitter.txt": "3c1d239c9a6463db133b8bc769aa957cf1d2a5cb59bf972c7f924bd32b7e8fbf",
  "final/en_US/en_US.blogs.txt": "c184366b406e797404600fa95629e3be93f73d5429e23520be45e6ca4a60f860",
  "final/en_US/en_US.news.txt": "06ac8fc4f8af38a730e960c5af6e78b9b57f213d49342e279f0ed3fd0d8b7795",
  "final/en_US/en_US.twitter.txt": "35dd89cf3fceb04df9caa13dd58642f4c39ad7ae3200d524b16c2360dc0cc657",
  "final/fi_FI/fi_FI.blogs.txt": "e91485e2e48eed7c89835f524a9cdeab391d972e18cc9ed7a7ea8a9028ce4154",
  "final/fi_FI/fi_FI.news.txt": "4440e4e9005befabd2ac816b3027072af08d5b268615eb80ba77c795f9acdb22",
  "final/fi_FI/fi_FI.twitter.txt": "d58362a3efd75db425ea336ef90fccf3224cbacf19fb43033f4e6150139c8f0c",
  "final/ru_RU/ru_RU.blogs.txt": "04aed8682b49aecdf48bfde2f41c499e5a2c5e03949f10bc1f023d2a59dbd3f5",
  "final/ru_RU/ru_RU.news.txt": "c0d9f17f7f74da348ea1281d995f840e6c7f63758f2f5fcf83d772d239cc733f",
  "final/ru_RU/ru_RU.twitter.txt": "15885c07c9ac94dcc11bf74f68b1492788d0df6d255777ff0975b4423d2adc97",
};
