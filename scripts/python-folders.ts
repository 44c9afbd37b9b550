/** The folders that hold the project's Python. */
export const pythonFolders = ['web/src/shared/working/routines', 'tests/workings'];
