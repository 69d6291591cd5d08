import{N as a}from"./chunk-X6JOAJ46.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{a as openRoom};
