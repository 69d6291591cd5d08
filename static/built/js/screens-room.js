import{N as a}from"./chunk-6AJYSWUO.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{a as openRoom};
