import{O as a}from"./chunk-LB6IHW63.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{a as openRoom};
