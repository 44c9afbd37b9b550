import { MOST_TASKS } from '../../../figures/tasks/task.ts';
import { MOST_STUDENTS } from './class-list.ts';

export const listHint = `One student to a line, or columns copied from a spreadsheet. Up to ${MOST_STUDENTS} students.`;

export const sampleList = 'Family name, Given name\nGiven name Family name';

export const whatDecides =
  'A sheet depends on the phrase, the name, and the student number or else the email address. Keep those the same, and you can reorder the list or add to it.';

export const phraseHint =
  'Write it down: you need it to make the same sheets or their key again. Use a new one for each homework. Capitals make no difference.';

export const shortPhrase =
  'A student can test guesses at the phrase against their own sheet, and a short one may be found. Use four or more unrelated words, or let the page make one up.';

export const kindsLegend = `Tasks on each sheet (up to ${MOST_TASKS})`;

export const kindsProblem = `Choose from 1 to ${MOST_TASKS} tasks, so that each sheet fits on one page.`;

export const checking =
  'Checking says which lines are wrong, and never shows an answer. Leaving it off is no lock: a student who studies the link’s format can turn it on.';

export const siteHint =
  'Where students can reach a copy of the playground. Their links lead there.';

export const siteProblem = 'Enter a web address, such as https://example.org/ntru/.';

export const slowPrinting = 'The browser needs a while to lay out this many pages.';

export const localSite =
  'The sheets are printed without QR codes. To send links, enter the address of a published copy above.';

export const privacy = (keepPhrase: boolean): string =>
  `Names and the phrase never leave this browser. This tab keeps the list through a reload, ${keepPhrase ? 'and the phrase too' : 'but forgets the phrase'}. On a shared computer, press Forget before you leave.`;

export const honesty =
  'A student’s sheet and link hold the task’s numbers, and nothing that opens the answers. But the [Classroom view](#/classroom) can work any NTRU task whose numbers are typed into it, and other views multiply polynomials and reduce lattices. Different numbers stop students copying from each other, but not from the playground. So give marks for the working.';

export const twinsAdvice =
  'This is rare, and comes by chance. Add another task, or choose another phrase. If the sheets are already out, add an initial to the newcomer’s name.';

export const keyNote =
  'Each sheet’s code should match the one on the student’s paper. If it does not, this key was made from another phrase, list or choice of tasks. The given values are in grey, and the answers in bold. Where a line does not say “centred”, a remainder may be negative. A shortest vector may have either sign.';
