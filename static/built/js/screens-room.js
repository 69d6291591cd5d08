import{N as a}from"./chunk-2MFYLWA7.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{a as openRoom};
