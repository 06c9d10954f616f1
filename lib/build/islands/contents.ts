// Every page lists the whole course. React would take as long over that as over the lesson, so it
// renders the list on the home page only, and other pages get a stand-in for each chapter but one.

const CHAPTER = /<details data-listed="(\d+)" open="">(.*?<\/details>)/gs;
const STAND_IN = /<template data-listed="(\d+)"( data-open="true")?><\/template>/g;

/** Gives the function that puts the home page's chapters in the place of a page's stand-ins. */
export function contentsFrom(home: string): (page: string) => string {
  const chapters = new Map([...home.matchAll(CHAPTER)].map(([, index, rest]) => [index, rest]));
  return (page) =>
    page.replace(STAND_IN, (_, index: string, open?: string) => {
      if (!chapters.has(index)) throw new Error('The home page must list the whole course.');
      return `<details${open ? ' open=""' : ''}>${chapters.get(index)}`;
    });
}
