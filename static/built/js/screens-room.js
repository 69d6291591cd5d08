import{N as a}from"./chunk-PSZBAZLJ.js";import"./chunk-QWQ7AAMY.js";import"./chunk-7LNRIFTP.js";export{a as openRoom};
