// The workings of the figures that are more than bars of costs.
import type { Leak } from '@benches';
import type { ParameterSet } from 'ntru-playground';
import type { Figure } from '../../figures/platforms/figures.ts';
import { ABOUT_FIGURES, Series, titleGiven } from '../../figures/platforms/working.ts';
import { given, type Derived, type Given, type Working } from '../../shared/working/working.ts';
import type { Counter } from './avr/worker.ts';
import { operationsOf, type Candidate, type Needs } from './choose/candidates.ts';

const tex = String.raw;

/** `wire` is the bytes that the chart draws for each of `sets`. */
export function setsWorking(
  title: string,
  figures: Figure[],
  sets: readonly ParameterSet[],
  wire: number[],
): Working {
  const series = new Series(figures);
  const bytes = (part: 'publicKey' | 'ciphertext'): number[] =>
    sets.map(({ lengths }) => lengths[part]);
  return {
    title: 'Cost against size',
    about: ABOUT_FIGURES,
    givens: [
      titleGiven(title),
      given(
        'sets',
        sets.map(({ name }) => name),
        'The parameter sets.',
      ),
      given('key', bytes('publicKey'), 'The bytes of their public keys.'),
      given('ciphertext', bytes('ciphertext'), 'The bytes of their ciphertexts.'),
      ...series.givens,
    ],
    steps: [
      {
        name: 'wire',
        remark: 'The bytes on the wire.',
        formula: tex`\mathit{key} + \mathit{ciphertext}`,
        code: '[k + c for k, c in zip(key, ciphertext)]',
        value: wire,
      },
      ...series.conversions,
    ],
  };
}

export function candidatesWorking(candidates: Candidate[], needs: Needs): Working {
  const operations = operationsOf(needs);
  const used = ({ figures }: Candidate): Figure[] =>
    operations.map((operation) => figures[operation]);
  const series = new Series(candidates.flatMap(used));
  const sent = needs.keys === 'once' ? 'public key and its ciphertext' : 'ciphertext';

  function lines(candidate: Candidate, i: number): { givens: Given[]; steps: Derived[] } {
    const { facts, handshake, energy, wire } = candidate;
    const k = i + 1;
    const times = used(candidate).map((figure) => {
      if (figure.cycles === undefined) return series.cost(figure, 'time');
      const cycles = series.cost(figure, 'cycles');
      return { code: `${cycles.code} / mhz`, tex: tex`${cycles.tex} / \mathit{mhz}` };
    });
    const bytes = [...(needs.keys === 'once' ? [facts.publicKeyBytes] : []), facts.ciphertextBytes];
    const givens = [
      given(`bytes_${k}`, bytes, `${facts.set}: the bytes of its ${sent}.`, `b_{${k}}`),
    ];
    const steps: Derived[] = [
      {
        name: `wire_${k}`,
        symbol: `W_{${k}}`,
        remark: `${facts.set}: the bytes on the wire.`,
        formula: tex`\sum b_{${k}}`,
        code: `sum(bytes_${k})`,
        value: wire,
      },
      {
        name: `handshake_${k}`,
        symbol: `H_{${k}}`,
        remark: 'The microseconds to send them, and to compute.',
        formula: [tex`8000 W_{${k}} / \mathit{link}`, ...times.map((time) => time.tex)].join(' + '),
        code: [`8000 * wire_${k} / link`, ...times.map(({ code }) => code)].join(' + '),
        value: handshake,
      },
      {
        name: `energy_${k}`,
        symbol: `E_{${k}}`,
        remark: 'The estimate of its energy, in microjoules.',
        formula: tex`H_{${k}} \cdot \mathit{power} / 1000`,
        code: `handshake_${k} * power / 1000`,
        value: energy,
      },
    ];
    for (const [name, field] of [
      ['ram', 'stackBytes'],
      ['code', 'codeBytes'],
    ] as const) {
      if (candidate[name] === undefined) continue;
      const sizes = used(candidate).map((figure) => figure[field]!);
      const noun = name === 'ram' ? 'RAM' : name;
      givens.push(
        given(`each_${name}_${k}`, sizes, `The bytes of ${noun} for each of its operations.`),
      );
      steps.push({
        name: `${name}_${k}`,
        remark: `The most ${noun} that it needs.`,
        code: `max(each_${name}_${k})`,
        value: candidate[name],
      });
    }
    return { givens, steps };
  }

  const each = candidates.map(lines);
  return {
    title: 'What a handshake costs with each KEM',
    about: `${ABOUT_FIGURES} Cycles become time at your clock, whatever clock they were counted at.`,
    givens: [
      given('mhz', needs.mhz, 'Your clock, in MHz.'),
      given('link', needs.link, 'Your link, in kbit/s.'),
      given('power', needs.power, 'Your device’s power, in mW.'),
      ...series.givens,
      ...each.flatMap(({ givens }) => givens),
    ],
    steps: each.flatMap(({ steps }) => steps),
  };
}

export function leakWorking(leak: Leak): Working {
  const routines = [
    ['compiler', 'the compiler’s routine', leak.compiler],
    ['ours', 'our reduction', leak.constantTime],
  ] as const;
  return {
    title: 'A timing leak in a reduction modulo 3',
    about:
      'The cycles were simulated for each input on an 8-bit AVR, so the histograms are givens.',
    givens: routines.flatMap(([name, words, histogram]) => [
      given(`cycles_${name}`, Object.keys(histogram).map(Number), `The cycles that ${words} took.`),
      given(`counts_${name}`, Object.values(histogram), 'How many inputs took each.'),
    ]),
    steps: routines.flatMap(([name, words, histogram]): Derived[] => [
      {
        name: `inputs_${name}`,
        remark: `The inputs on which ${words} was timed.`,
        code: `sum(counts_${name})`,
        value: leak.inputs,
      },
      {
        name: `leaks_${name}`,
        remark: 'Does its time depend on the input?',
        formula: tex`[\text{It took more than one number of cycles.}]`,
        code: `len(cycles_${name}) > 1`,
        value: Object.keys(histogram).length > 1,
      },
    ]),
  };
}

export function firmwareWorking(
  cycles: Counter['cycles'],
  clockHz: number,
  total: number,
  microseconds: number,
): Working {
  const operations = Object.keys(cycles).join(', ') || 'nothing, as the firmware has not run';
  return {
    title: 'An sntrup653 exchange on an ATmega1284',
    about: 'The cycles were simulated in this browser, so they are givens.',
    givens: [
      given('c', Object.values(cycles), `The cycles of ${operations}.`),
      given('clock', clockHz, 'The clock, in hertz.', 'f'),
    ],
    steps: [
      {
        name: 'total',
        symbol: 'C',
        remark: 'All the cycles.',
        formula: tex`\sum c`,
        code: 'sum(c)',
        value: total,
      },
      {
        name: 't',
        remark: 'Their time, in microseconds.',
        formula: '10^6 C / f',
        code: '1e6 * total / clock',
        value: microseconds,
      },
    ],
  };
}
