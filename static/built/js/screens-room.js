import{N as a}from"./chunk-5SKOBV3B.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{a as openRoom};
