import{J as a}from"./chunk-JDDYAQFY.js";import"./chunk-TO25IO5B.js";import"./chunk-PHKR2ZWV.js";export{a as openRoom};
