import{N as a}from"./chunk-KPIFAOUA.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{a as openRoom};
