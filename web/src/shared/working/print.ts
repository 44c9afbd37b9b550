// The three printers. They bring the routines' source with them, so load this file on demand.
export { printLatex } from './latex.ts';
export { printPython, printSage } from './script.ts';
