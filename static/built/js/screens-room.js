import{H as a}from"./chunk-3J6MSLJO.js";import"./chunk-UC7ZE2IK.js";import"./chunk-BLMDN5ZV.js";import"./chunk-2SZFOSJA.js";export{a as openRoom};
