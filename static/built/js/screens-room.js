import{N as a}from"./chunk-AMLO5A3T.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{a as openRoom};
