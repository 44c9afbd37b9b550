import katex from 'katex';
import { parameterSets } from 'ntru-playground';
import { loadTeaching, toySets } from 'ntru-playground/teach';
import { expect, test } from 'vitest';
import { describeSteps } from './steps.ts';

const teaching = await loadTeaching();
const macros = { '\\secret': '{#1}', '\\public': '{#1}', '\\random': '{#1}' };
const sets = [
  ...toySets,
  parameterSets.find(({ name }) => name === 'sntrup4591761'),
  parameterSets[0],
];

test.each(sets)('every step of $name has a title, an explanation and valid TeX', ({ name }) => {
  for (const flip of [undefined, 3]) {
    const { keygen, encapsulate, decapsulate } = teaching.exchange({ set: name, seed: '1', flip });
    const untampered = teaching.exchange({ set: name, seed: '1' }).decapsulate;
    const steps = [
      describeSteps(keygen),
      describeSteps(encapsulate),
      describeSteps(decapsulate, untampered),
    ];
    for (const { title, line, explanation, definitions } of steps.flat()) {
      const prose = [explanation, ...definitions].join(' ');
      expect(explanation.length, title).toBeGreaterThan(20);
      expect(`${title} ${line} ${prose}`).not.toMatch(/undefined|NaN/);
      const formulas = prose.split('$').filter((_, i) => i % 2 === 1);
      for (const tex of [line, ...formulas]) katex.renderToString(tex, { macros, strict: 'error' });
    }
  }
});

// Links name a step by its place, as `entry`. A new step may only be added at the end.
test.each(
  Object.entries({
    toyhps29: [
      'coins f g G s f_3 Gf v f_q G_q h pk fG_q h_inv sk',
      'pk coins r m h hr lift c ct rm ss',
      'sk ct c f a mf f_3 m lift hr h_inv r_q r spare ternary balanced rm accept s reject ss',
    ],
    toyhrss29: [
      'coins f g G s f_3 Gf v f_q G_q h pk fG_q h_inv sk',
      'pk coins r m h hr lift c ct rm ss',
      'sk ct c f a mf f_3 m lift hr h_inv r_q r spare ternary rm accept s reject ss',
    ],
    toysntrup7: [
      'coins g v coins f 3f f_q h pk rho pk_hash sk',
      'pk pk_hash coins r h hr c c_bytes r_bytes r_hash confirm ct ss',
      'sk ct c f cf e v r weight r pk pk_hash h hr c c_bytes r_bytes r_hash confirm same_body same_hash rho rho_hash key ss',
    ],
    toyntrulpr11: [
      'K coins a stream G aG A A_bytes pk rho pk_hash sk',
      'pk pk_hash r b_seed coins b K stream G bG B B_bytes A bA T c_bytes confirm ct ss',
      'sk ct B a aB T r pk pk_hash b_seed coins b K stream G bG B B_bytes A bA T c_bytes confirm same_body same_hash rho key ss',
    ],
    sntrup4591761: [
      'coins g v coins f 3f f_q h pk sk',
      'pk coins r h hr c c_bytes r_bytes confirm ss ct',
      'sk ct c f cf e v r weight pk h hr c c_bytes r_bytes confirm ss same_body same_hash ss',
    ],
  }),
)('%s keeps the order of steps that stored links rely on', (set, expected) => {
  const { keygen, encapsulate, decapsulate } = teaching.exchange({ set, seed: '1' });
  const names = [keygen, encapsulate, decapsulate].map(({ entries }) =>
    entries.map(({ name }) => name).join(' '),
  );
  expect(names).toEqual(expected);
});
