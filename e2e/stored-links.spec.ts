// A link to each view and figure, as a user may have saved it. Add to this list, and never change an entry.
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { test } from './figures.ts';
import { settled } from './helpers.ts';

/** What the page must contain, less its white space. */
const links = {
  '#/?set=ntruhrss701&seed=stored&flip=77': ['cebc91585734b55f', '8b5a43593829832a'],
  '#/keygen?set=toysntrup7&seed=stored&op=encapsulate&entry=6&step=0': ['81−15306−758727'],
  '#/keygen?part=decryption&set=toyhps29&seed=1&q=29&stage=2': ['wrongin22of29places'],
  '#/keygen?part=check&seed=1&tamper=30': ['96−512736−5748−27'],
  '#/multiply?ring=cyclic&n=3&q=101&algorithm=karatsuba&a=3,1,4&b=2,7,1&step=999&bits=14': [
    '352718',
  ],
  '#/multiply?set=toysntrup7&seed=stored&op=encapsulate&entry=5&step=999&path=': [
    '82−15316−768726',
  ],
  '#/invert?ring=cyclic&n=7&q=41&algorithm=euclid&a=-1,0,1,1,-1,0,1&step=999': ['−42−1−20−10−158'],
  '#/classroom?preset=random&seed=stored&n=7&p=3&q=41&foldP=0&halfQ=negative&order=descending&residues=centred&r=x&copy=latex':
    ['11100−1−1', 'Themessagecomesback'],
  '#/classroom?part=exercise&seed=stored&task=decrypt&answers=1': [
    'NTRUexercisestored,withanswers',
  ],
  '#/lesson?chapter=decryption&q=128&seed=stored': ['Whydecryptionworks', 'Themessagecomesback'],
  '#/attack?part=key&ring=cyclic&n=7&q=41&p=3&h=30,26,8,38,2,40,20&e=25,3,40,2,4,19,31&foldP=0&timeLimit=10&row=1':
    ['Thekeyisbroken', '1−1110−10'],
  '#/attack?part=plane&u=5,0&v=11,3&target=2,2&gaussStep=1': ['(5,0),(1,3)'],
  '#/attack?part=guess&ring=prime&largestN=11&seed=stored': ['PossiblefatN=1142,240'],
  '#/parameters?part=failures&ring=prime&n=11&q=97&weight=6&gWeight=6&seed=stored': [
    'Failureisimpossible',
  ],
  '#/benchmarks?set=ntruhrss701&unit=cycles&published=1&other=kyber768&kernel=invert3&operation=keygen&platform=cortex-m4&source=li-2021&firmware=portable&avrKeygen=1':
    [
      'Inversemodulo3,ntruhrss701',
      'Keygenerationagainstsize:Cortex-M4',
      'BeforeLi2021',
      'Theportablesntrup653firmware',
    ],
  '#/multiply?n=3&q=101&algorithm=karatsuba&a=3,1,4&b=2,7,1&step=999&race=1&measure=additions': [
    '352718',
    'Whereeachmethodovertakes',
  ],
  '#/multiply?part=curves&curveA=1,2,0,0&curveB=3,4,0,0&points=0,1,Infinity&known=3': ['3110x8x²'],
  '#/multiply?part=points&points=0,1,-1,2,-2,3,Infinity': ['Thesepointslose3bits'],
  '#/multiply?part=area&method=karatsuba&level=2': ['9smallproductsdotheworkof16'],
  '#/multiply?part=packing&packA=2,2,2,2&packB=2,2,2,2&room=4': ['Thesum16doesnotfit'],
  '#/multiply?part=loads&d=3&block=5': ['doall9oftheirmultiplications', '6of16'],
  '#/multiply?part=montgomery&u=1000&v=2000&cleared=4': ['2,000,000', 'endsthesumin4zeros'],
  '#/invert?algorithm=invariant&seed=stored&step=5': ['holdsafterstep5'],
  '#/invert?algorithm=cone&seed=stored&kept=4': ['Thenext4stepscanreadonly4coefficients'],
  '#/lanes?part=lane&word=m4&lane=5&step=3': ['These16additionstake8instructions', '4of8'],
  '#/lanes?part=product&word=avx2&set=ntruhps2048677&seed=stored&stage=1&step=3&lane=9': [
    'All15fit',
    'Product9isoutlined',
    'All677coefficientsagree',
  ],
  '#/lanes?part=inverse&seed=stored&step=0&at=1': ['0of1,016', 'allzeros'],
  '#/lanes?part=sort&seed=stored&stage=1&step=0&lane=1': ['comparesplaces1and129'],
  '#/lanes?part=layouts&qBits=13': ['Danba:13bitsareleft,enough'],
  '#/parameters?part=factors&n=13&nPlus=16&q=257&evaluateAt=2': [
    '3factors,ofdegrees1,6and6',
    '2isnotaroot',
  ],
  '#/lesson?chapter=module&rank=4&error=0&seed=stored': ['ML-KEM-1024', 'Evehasthekey'],
  '#/embed?set=ntruhps4096821&example=node': ['<ntru-kemset="ntruhps4096821">'],
  '#/homework?kind=toom&seed=stored': ['a=-5+6x-2x^{2}', 'b=-1+5x-6x^{2}'],
  '#/homework?sheet=1_check_lattice_-3.75_-1.22_9d9fd2': [
    'Homeworksheet',
    'b_1=(-3,75)',
    'Checkmylines',
  ],
};

const content = async (page) => (await page.locator('main').textContent()).replace(/\s/g, '');

for (const [link, expected] of Object.entries(links)) {
  test(`opens ${link.slice(0, 40)}`, async ({ page }) => {
    await page.goto(link);
    for (const text of expected) await expect.poll(() => content(page)).toContain(text);
    await expect(page.getByText('could not be read')).toHaveCount(0);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

const values = [
  '',
  '0',
  '1',
  '2',
  '4',
  '-1',
  '999',
  '1e9',
  '%',
  '%00',
  'x^9',
  '<b>',
  'phi',
  'constructor',
  '9'.repeat(30),
];
const damagedLinks = Object.keys(links).flatMap((link, seed) => {
  const [path, query] = link.split('?');
  const pairs = query.split('&').map((pair) => {
    const replaced = fc.constantFrom(...values).map((value) => `${pair.split('=')[0]}=${value}`);
    return fc.oneof(
      { arbitrary: fc.constant(pair), weight: 2 },
      { arbitrary: replaced, weight: 1 },
    );
  });
  const numRuns = Number(process.env.FUZZ_RUNS ?? 2);
  return fc
    .sample(fc.tuple(...pairs), { seed, numRuns })
    .map((list) => `${path}?${list.join('&')}`);
});

test('a damaged link never breaks its view', async ({ page, tab: { errors } }) => {
  test.slow();
  for (const link of damagedLinks) {
    await page.goto(link);
    await settled(page);
    expect.soft(await content(page), link).not.toMatch(/couldnotbedrawn|NaN|undefined|unreachable/);
    expect.soft(errors.splice(0), link).toEqual([]);
  }
});
