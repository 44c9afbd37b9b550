export const linkNote = 'The code opens the ordinary page, with these numbers and at this step.';

export const keyGroups: { title: string; keys: [names: string[], meaning: string][] }[] = [
  {
    title: 'Anywhere',
    keys: [
      [['P'], 'Present the figure in sight, or stop'],
      [['Q'], 'Show the link as a QR code'],
      [['?'], 'Show these keys'],
    ],
  },
  {
    title: 'While presenting',
    keys: [
      [['Page Down', '→', '↓'], 'Next step; with Shift, ten steps'],
      [['Page Up', '←', '↑'], 'Previous step; with Shift, ten steps'],
      [['Space'], 'Next step; with Shift, the previous one'],
      [['Home', 'End'], 'The figure’s first step, and its last'],
      [['F'], 'Fill the screen again'],
      [['Esc'], 'Return to the page'],
    ],
  },
];
