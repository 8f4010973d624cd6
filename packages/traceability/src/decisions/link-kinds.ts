/** How a decision bears on work, the closest first, with the words that say so of a file, symbol or ticket. */
const LINKS = {
  cited: () => "the request names it",
  own_ticket: (ticket: string) => `made for ${ticket}`,
  subject: () => "on the same subject",
  affects: (code: string) => `governs ${code}`,
  comment: (code: string) => `cited in ${code}`,
  commit: (code: string) => `cited by a commit that changed ${code}`,
  affects_owner: (code: string) => `governs what holds ${code}`,
  affects_file: (code: string) => `governs ${code}`,
  file_comment: (code: string) => `cited in the file that holds ${code}`,
  mentions: (code: string) => `names ${code}`,
  affects_folder: (folder: string) => `governs code in ${folder}`,
  ticket: (code: string) => `of a ticket that changed ${code}`,
};

export const CLOSEST_FIRST = Object.keys(LINKS);

export type DecisionLink = keyof typeof LINKS;

export function describeLink(link: DecisionLink, subject: string): string {
  return LINKS[link](subject);
}
