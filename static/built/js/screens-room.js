import{N as a}from"./chunk-UH2HZUAH.js";import"./chunk-QCAYZRCW.js";import"./chunk-26354C6C.js";export{a as openRoom};
