import { given, type Derived, type Working } from '../../../shared/working/working.ts';

const tex = String.raw;

/** The products that are left after some cuts. */
interface Level {
  count: number;
  length: number;
}

/** `levels` starts with the whole product. With `areas`, it counts the multiplications too. */
export function recursionWorking(levels: Level[], areas = false): Working {
  const steps = levels.flatMap(({ count, length }, k): Derived[] => {
    const area = {
      name: `multiplications_${k}`,
      symbol: `m_{${k}}`,
      remark: 'The multiplications, if schoolbook does these products.',
      formula: tex`${count} \cdot ${length}^2`,
      code: `count_${k} * length_${k}**2`,
      value: count * length ** 2,
    };
    if (k === 0) return areas ? [area] : [];
    const above = levels[k - 1]!;
    const ways = (count / above.count + 1) / 2;
    const cut = [
      {
        name: `count_${k}`,
        symbol: `c_{${k}}`,
        remark: `Cutting in ${ways} turns each product into ${2 * ways - 1} smaller ones.`,
        formula: tex`${above.count} \cdot ${2 * ways - 1}`,
        code: `count_${k - 1} * (2 * ${ways} - 1)`,
        value: count,
      },
      {
        name: `length_${k}`,
        symbol: `n_{${k}}`,
        remark: 'The coefficients in each of their operands.',
        formula: tex`\lceil ${above.length} / ${ways} \rceil`,
        code: `math.ceil(length_${k - 1} / ${ways})`,
        value: length,
      },
    ];
    return areas ? [...cut, area] : cut;
  });
  return {
    title: `Cutting up a product of ${levels[0]!.length} coefficients`,
    about: 'Each cut leaves more products, but shorter ones.',
    givens: [
      given('count_0', 1, 'There is one product at first.', 'c_0'),
      given('length_0', levels[0]!.length, 'The coefficients in each operand.', 'n_0'),
    ],
    steps,
  };
}
