// Puts a page into its reader's language. The build marks each place where the template has a sentence.

/** A language's code as `language`, and each of the page's sentences by its id. */
export type Words = Record<string, string>;

export function speak(words: Words): void {
  document.documentElement.lang = words.language ?? "";
  for (const marked of document.querySelectorAll<HTMLElement>("[data-text]")) {
    marked.textContent = words[marked.dataset.text ?? ""] ?? marked.textContent;
  }
  for (const marked of document.querySelectorAll<HTMLElement>("[data-label]")) {
    marked.setAttribute("aria-label", words[marked.dataset.label ?? ""] ?? "");
  }
}

/** For a page whose module is yet to come, and may never start. */
export function speakBestOf(languages: Words[]): void {
  const spoken = (wanted: string): Words[] => languages.filter(({ language }) => language === wanted.split("-")[0]);
  navigator.languages.flatMap(spoken).slice(0, 1).forEach(speak);
}
