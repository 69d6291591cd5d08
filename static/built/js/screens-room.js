import{N as a}from"./chunk-FMWMFQLY.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{a as openRoom};
