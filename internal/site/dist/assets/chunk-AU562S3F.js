//# allFunctionsCalledOnLoad
function d(){let n=Promise.resolve();return e=>{let o=n.then(e);return n=o.catch(()=>{}),o}}function P(n){let e;return()=>(e??=n().catch(o=>{throw e=void 0,o}),e)}export{d as a,P as b};
