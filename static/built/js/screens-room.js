import{O as a}from"./chunk-XNT2WDRU.js";import"./chunk-V243JVUV.js";import"./chunk-HMETZBCK.js";export{a as openRoom};
