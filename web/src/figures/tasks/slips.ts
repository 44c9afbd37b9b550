// The slips that the checker recognises, and what it tells the student about each.

const tex = String.raw;

interface Facts {
  n?: number;
  modulus?: number;
  /** The modulus that was used in error. */
  used?: number;
}

const advice = {
  uncentred: ({ modulus }: Facts) =>
    `Not centred. The remainders modulo ${modulus} are right. Add or subtract ${modulus} to bring each into the centred range.`,
  unreduced: ({ modulus }: Facts) =>
    `Not reduced. The numbers are right modulo ${modulus}, but some are still too large.`,
  wrongModulus: ({ used, modulus }: Facts) =>
    `Wrong modulus. This is reduced modulo ${used}, but the line asks for ${modulus ? `modulo ${modulus}` : 'no reduction'}.`,
  unfolded: ({ n }: Facts) =>
    tex`$x^{${n}}$ is not folded. In this ring $x^{${n}} = 1$, so $x^{${n! + 1}} = x$, and so on. Add each high term to its low one.`,
  dropped: ({ n }: Facts) =>
    tex`$x^{${n}}$ is not folded: the terms from $x^{${n}}$ up were dropped. They wrap round, since $x^{${n}} = 1$.`,
  foldedNegated: ({ n }: Facts) =>
    tex`The high terms were folded with a minus sign. Here $x^{${n}} = +1$.`,
  rotated: ({ n }: Facts) =>
    tex`Every coefficient is one place off. The constant term comes first, and $x^{${n}}$ folds to 1.`,
  reversed: 'Reversed order. A list of coefficients starts with the constant term.',
  reversedList: 'Reversed order. The numbers are right, but they run backwards.',
  negated: 'The sign is the wrong way round.',
  added: 'Something was added that should be subtracted.',
  subtracted: 'Something was subtracted that should be added.',
  termLeftOut: 'One term of the formula was left out.',

  inverseSign: tex`This times $f$ is $-1$. Euclid’s last remainder is a constant: divide by it.`,
  inverseOfEach: tex`This is $f$ itself. An inverse is not found coefficient by coefficient: its product with $f$ must be 1.`,
  twoEverywhere: tex`The 2 in $2 - u$ is a constant polynomial. It changes only the constant term.`,
  noFactorP: 'The factor $p$ is missing.',
  extraFactorP: 'There is a factor $p$ too many. Books differ on where it goes: follow this sheet.',
  otherInverse: 'This uses $f_p$. The public key needs $f_q$, the inverse modulo $q$.',
  notTheInverse: 'This multiplies by $f$, where the formula has its inverse.',
  notTheKey: 'This multiplies by $f_p$. Decryption starts with $f$ itself.',
  noMessage: 'The message $m$ was not added.',
  centredTooLate:
    'Not centred first. Take the remainders modulo $p$ of the centred $a$, whose coefficients may be negative.',
  coefficientForPower:
    'That is the coefficient. The line asks for $k$, the power of $x$ that it belongs to.',
  countedFromOne: 'Count powers from 0: the constant term belongs to $x^0$.',

  otherHalves: 'These are the other two halves. $a_0$ holds the low powers, and $a_1$ the high.',
  keptThePower:
    'A high half still has its factor $x^2$. Leave that out, so that $a_1$ and $b_1$ have degree 1.',
  noCrossTerms: 'The term in $x$ is missing. Multiply every term by every term.',
  middleProduct: 'This has $M$ in the middle. $L$ and $H$ must come off it first, which gives $C$.',
  wrongShift:
    'The parts are in the wrong places. $C$ moves up by 2 powers and $H$ by 4, so they overlap.',

  reversedOperand: 'Reversed order: the constant term and the leading one have changed places.',
  pointOrder: tex`The values are right, but not their order. The points are $0, 1, -1, 2, \infty$.`,
  atInfinity: tex`The value at $\infty$ is the coefficient of $x^2$.`,
  squareOfMinusOne: '$(-1)^2$ is $+1$.',
  addedValues: 'The values were added. The value of a product is the product of the values.',
  notHalved: 'The division by 2 is missing.',
  signOfAValue: '$c(-1)$ went in with the wrong sign.',
  oddSwapped: '$c_1$ and $c_3$ have changed places. $t - s$ is $3c_3$.',

  swapDecision: tex`The decision to swap went the wrong way. Swap exactly when $\delta > 0$ and $g(0) \ne 0$.`,
  swapOrder:
    'The sign is the wrong way round. Decide on the swap first, and then combine $f$ and $g$.',
  deltaSign: tex`Negate $\delta$ when you swap, and only then. Add 1 afterwards.`,
  deltaNotIncreased: tex`Add 1 to $\delta$ in every step, whether or not it swaps.`,
  notDividedByX: 'The division by $x$ is missing. It moves every coefficient down one place.',
  notScaled: '$g$ was not multiplied by $f(0)$.',

  notNearest: 'The quotient was rounded the wrong way. Take the nearest whole number.',
  wrongDivisor: 'Divide by the shorter vector’s scalar product with itself: its squared length.',
  vectorsSwapped: 'The vectors have changed places. The multiple is of the shorter one.',
  longerVector: 'That is the longer of the last two vectors. Compare their squared lengths.',
};

export type Slip = keyof typeof advice;

export interface Diagnosis extends Facts {
  slip: Slip;
}

export function adviceFor({ slip, ...facts }: Diagnosis): string {
  const text = advice[slip];
  return typeof text === 'string' ? text : text(facts);
}
