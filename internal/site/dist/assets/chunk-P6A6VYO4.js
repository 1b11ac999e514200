//# allFunctionsCalledOnLoad
import{n as o}from"./chunk-C2NHBR6N.js";var e=o("position.view"),t=o("position.play");export{e as a,t as b};
