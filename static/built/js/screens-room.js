import{N as a}from"./chunk-UPYACWU3.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{a as openRoom};
