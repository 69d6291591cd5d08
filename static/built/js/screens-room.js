import{I as a}from"./chunk-RZWLGCSI.js";import"./chunk-52NQBEA4.js";import"./chunk-UYTCAF72.js";import"./chunk-WKSDA7HL.js";export{a as openRoom};
