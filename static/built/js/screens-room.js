import{M as a}from"./chunk-7LTE3VAO.js";import"./chunk-SU43FBKZ.js";import"./chunk-HCWCT3FA.js";export{a as openRoom};
