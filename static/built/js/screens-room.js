import{N as a}from"./chunk-T24WRYXU.js";import"./chunk-XSF4YIF7.js";import"./chunk-GNNQZ3YE.js";export{a as openRoom};
