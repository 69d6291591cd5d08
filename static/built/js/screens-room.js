import{N as a}from"./chunk-72PXUSHA.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{a as openRoom};
