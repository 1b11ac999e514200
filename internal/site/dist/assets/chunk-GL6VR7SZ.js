//# allFunctionsCalledOnLoad
import{n as o}from"./chunk-QUIGPBLM.js";var e=o("position.view"),t=o("position.play");export{e as a,t as b};
