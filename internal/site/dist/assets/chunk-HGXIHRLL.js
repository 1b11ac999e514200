//# allFunctionsCalledOnLoad
var t="assets/castle-0f8c7471ad.svg";var g="assets/shield-f48d24ac6d.svg";var v="assets/wrapped-gift-1410a8a09f.svg";export{t as a,g as b,v as c};
