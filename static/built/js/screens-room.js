import{O as a}from"./chunk-VB6HKU4T.js";import"./chunk-3T33COAE.js";import"./chunk-HMETZBCK.js";export{a as openRoom};
