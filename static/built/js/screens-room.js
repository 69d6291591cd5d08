import{O as a}from"./chunk-FC4ASMHP.js";import"./chunk-3T33COAE.js";import"./chunk-HMETZBCK.js";export{a as openRoom};
