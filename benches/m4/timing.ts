// The price of each Cortex-M4 instruction, with no wait states. docs/cortex-m4.md has the table.

export interface Instruction {
  address: number;
  size: number;
  /** Without a width or type suffix: `ldr`, not `ldr.w`. */
  mnemonic: string;
  operands: string;
}

const condition = '(eq|ne|cs|hs|cc|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)?';
const family = (stems: string): RegExp => new RegExp(`^(${stems})${condition}$`);

const singleLoad = family('ldr|ldrb|ldrh|ldrsb|ldrsh');
const singleStore = family('str|strb|strh');
const doubleTransfer = family('ldrd|strd');
const listTransfer = family('v?(ldm|stm)(ia|db)?|v?push|v?pop');
const floatTransfer = family('vldr|vstr');
const floatMove = family('vmov');
const branch = family('b|bl|bx|blx|cbz|cbnz|tbb|tbh');
const division = family('udiv|sdiv');

const coreRegisters = (text: string): string[] => text.match(/\b(r\d+|sp|lr|pc)\b/g) ?? [];
const wordsIn = (register: string): number => (register.trim().startsWith('d') ? 2 : 1);

/** The registers that form an address, whether inside the brackets or after them. */
const addressRegisters = ({ operands }: Instruction): string[] =>
  coreRegisters(operands.slice(operands.indexOf('[')));

export const isDivision = ({ mnemonic }: Instruction): boolean => division.test(mnemonic);

export function mayChangeFlow({ mnemonic, operands }: Instruction): boolean {
  return branch.test(mnemonic) || /^pc\b|\bpc}/.test(operands);
}

/** Whether control left `instruction` by a jump, given the address that ran next. */
export function changedFlow(instruction: Instruction, next: number): boolean {
  const alwaysJumps = /^(b|bl|bx|blx|tbb|tbh)$/.test(instruction.mnemonic);
  return alwaysJumps || next !== instruction.address + instruction.size;
}

export const FLOW_CHANGE_CYCLES = 2;

function overlapsLoad(instruction: Instruction, previous: Instruction | undefined): boolean {
  if (!previous || !singleLoad.test(previous.mnemonic)) return false;
  const [loaded] = coreRegisters(previous.operands);
  return !addressRegisters(instruction).some((register) => register === loaded);
}

/** An instruction's own cycles. `previous` ran directly before it, in the same basic block. */
export function cyclesOf(instruction: Instruction, previous?: Instruction): number {
  const { mnemonic, operands } = instruction;
  if (singleLoad.test(mnemonic)) return overlapsLoad(instruction, previous) ? 1 : 2;
  if (singleStore.test(mnemonic)) {
    const hasRegisterOffset = addressRegisters(instruction).length > 1;
    return hasRegisterOffset && !overlapsLoad(instruction, previous) ? 2 : 1;
  }
  if (doubleTransfer.test(mnemonic)) return 3;
  if (listTransfer.test(mnemonic)) {
    const registers = operands.slice(operands.indexOf('{') + 1).split(',');
    return registers.reduce((cycles, register) => cycles + wordsIn(register), 1);
  }
  if (floatTransfer.test(mnemonic)) return 1 + wordsIn(operands);
  if (floatMove.test(mnemonic)) return coreRegisters(operands).length === 2 ? 2 : 1;
  return isDivision(instruction) ? 7 : 1;
}
