import{J as a}from"./chunk-5BW3DUQQ.js";import"./chunk-TO25IO5B.js";import"./chunk-PHKR2ZWV.js";export{a as openRoom};
