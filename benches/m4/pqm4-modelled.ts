/**
 * Key generation, encapsulation and decapsulation in pqm4's `m4f` code at commit 3743a665, built with
 * gcc 12.2 and priced by the same table as ours, with an xorshift generator whose cost is counted.
 * The project does not rebuild them. They are 0.93 to 1.02 times what pqm4 measured on a board.
 */
export const pqm4Modelled: Partial<Record<string, [number, number, number]>> = {
  ntruhps2048509: [2_806_594, 549_599, 532_330],
  ntruhps2048677: [4_335_650, 793_610, 761_057],
  ntruhps4096821: [5_772_975, 991_168, 964_059],
  ntruhrss701: [4_017_292, 353_192, 829_971],
  ntrulpr1013: [1_031_668, 1_864_062, 2_018_002],
  ntrulpr1277: [1_336_975, 2_369_841, 2_562_405],
  ntrulpr653: [632_205, 1_171_046, 1_250_484],
  ntrulpr761: [696_651, 1_325_480, 1_410_025],
  ntrulpr857: [854_573, 1_556_246, 1_676_759],
  ntrulpr953: [941_192, 1_701_010, 1_822_474],
  sntrup1013: [13_580_473, 965_264, 831_841],
  sntrup1277: [22_467_371, 1_244_464, 1_059_798],
  sntrup653: [6_469_229, 587_437, 485_200],
  sntrup761: [7_773_736, 656_060, 530_041],
  sntrup857: [9_979_089, 791_648, 673_649],
  sntrup953: [12_482_333, 881_107, 737_074],
};
